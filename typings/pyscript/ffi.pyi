from collections.abc import Callable
from typing import Generic, ParamSpec

_Arguments = ParamSpec("_Arguments")

class Proxy(Generic[_Arguments]):
    def __call__(self, *args: _Arguments.args, **kwargs: _Arguments.kwargs) -> None: ...

def create_proxy(function: Callable[_Arguments, None]) -> Proxy[_Arguments]: ...
def to_js(value: object) -> object: ...
