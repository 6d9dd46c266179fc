"""PDFs, workbooks and CSV, whatever they hold."""
