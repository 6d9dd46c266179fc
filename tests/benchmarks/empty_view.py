"""Arbitro's command line with one more route: the empty view that entries are measured beside."""

from django.urls import path
from rest_framework.decorators import api_view
from rest_framework.response import Response

from config import cli, urls


@api_view(["POST"])
def empty(request):
    return Response({})


if __name__ == "__main__":
    urls.urlpatterns.insert(0, path("empty", empty))  # first, so that it is the cheapest to find
    cli.manage()
