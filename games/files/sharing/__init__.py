"""What is sent to a chat or put on a website: one digest, as pictures, text or a web page."""
