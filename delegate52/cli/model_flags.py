"""The flags that say how a model is called, which `run` and the studies share."""

from typing import Annotated, Any

import typer


def option(metavar: str, help_text: str, *names: str, **limits: Any) -> Any:
    """Its help text gives the default, since a flag that is left out is None."""
    return typer.Option(*names, metavar=metavar, help=help_text, show_default=False, **limits)


BaseUrl = Annotated[str | None, option("URL", "Default: OPENAI_BASE_URL, or OpenAI.")]
MaxCost = Annotated[float | None, option("USD", "Stop, resumable, short of this.")]
Api = Annotated[str | None, option("API", "chat (the default) or responses.", "--api")]
AzureApiVersion = Annotated[str | None, option("V", "Call an Azure deployment.")]
ReasoningEffort = Annotated[str | None, option("LEVEL", "As the model names it.")]
Temperature = Annotated[float | None, option("T", "Default: the endpoint's.")]
MaxTokens = Annotated[int | None, option("N", "For one reply, reasoning included.")]
ExtraBody = Annotated[str | None, option("JSON", "Fields added to each request.")]
Header = Annotated[list[str] | None, option("NAME:VALUE", "Added to each request.")]
Deadline = Annotated[float | None, option("SECONDS", "For one request. Default: 1800.")]
Patience = Annotated[
    float | None, option("SECONDS", "Of failure before a request is given up. Default: 30.")
]
InputPrice = Annotated[float | None, option("USD", "For a million input tokens.")]
CachedPrice = Annotated[float | None, option("USD", "For a million cached tokens.")]
OutputPrice = Annotated[float | None, option("USD", "For a million output tokens.")]
