"""The client for any endpoint that speaks the OpenAI protocol."""
