"""The process that serves: uvicorn, the ASGI application and live screens."""
