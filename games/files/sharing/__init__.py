"""What is sent to a chat or put on a website: one document, as pictures, text or a web page."""
