from typing import TypeVar

_Function = TypeVar("_Function")

def create_proxy(function: _Function) -> _Function: ...
