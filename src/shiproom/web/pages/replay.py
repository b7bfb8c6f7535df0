"""A finished table's replay, and new games that start from it."""

from fastapi import APIRouter

router = APIRouter()
