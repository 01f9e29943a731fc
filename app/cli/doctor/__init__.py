"""`kabal doctor`, which checks a set-up and names the cure for what is wrong."""

from .report import run_doctor

__all__ = ["run_doctor"]
