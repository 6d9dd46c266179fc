"""The process that serves: uvicorn, the front door and live screens."""
