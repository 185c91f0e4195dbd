"""What tokens cost: the user's prices, else the table bundled with genai-prices, else unknown."""

from contextlib import suppress

from msgspec import structs

from delegate52.agents.editor import Usage
from delegate52.agents.models.endpoint import OPENAI_URL
from delegate52.agents.models.secrets import public_url
from delegate52.agents.models.settings import ModelSettings


class PriceList:
    def __init__(self, settings: ModelSettings) -> None:
        self._settings = settings
        # A proxy's URL names no provider; the model's name alone may.
        self._lookups: list[str | None] = [public_url(settings.url() or OPENAI_URL), None]

    def priced(self, usage: Usage) -> Usage:
        """One call's usage with its cost, which is None when tokens or price are unknown."""
        if usage.input_tokens is None or usage.output_tokens is None:
            return structs.replace(usage, cost=None)
        tokens = (usage.input_tokens, usage.cached_tokens or 0, usage.output_tokens)
        cost = self._own_cost(*tokens)
        return structs.replace(usage, cost=self._listed_cost(*tokens) if cost is None else cost)

    def _own_cost(self, prompt: int, cached: int, output: int) -> float | None:
        prices = self._settings
        if prices.input_price is None or prices.output_price is None:
            return None
        cached_price = prices.input_price if prices.cached_price is None else prices.cached_price
        reading = (prompt - cached) * prices.input_price + cached * cached_price
        return (reading + output * prices.output_price) / 1e6

    def _listed_cost(self, prompt: int, cached: int, output: int) -> float | None:
        import genai_prices

        used = genai_prices.Usage(
            input_tokens=prompt, cache_read_tokens=cached, output_tokens=output
        )
        while self._lookups:
            with suppress(LookupError):
                url = self._lookups[0]
                found = genai_prices.calc_price(used, self._settings.model, provider_api_url=url)
                # The table lists some models without any price.
                return float(found.total_price) or None
            del self._lookups[0]
        return None
