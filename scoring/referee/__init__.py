"""What the record proves: false statements, contradictions and lay-downs."""
