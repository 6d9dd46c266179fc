"""What pages and files both show, worked out from the store."""
