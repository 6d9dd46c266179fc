"""Who meets whom in each format. Tables, drafts and publishing are not their concern."""
