"""The routes of the computer's own pages."""

from django.urls import path

from games.pages.computer import launch_page, phones

app_name = "computer"
urlpatterns = [
    path("club/open", launch_page.open_browser, name="open"),
    path("club/phones", phones.connect, name="phones"),
    path("club/phones/sheet", phones.print_sheet, name="sheet"),
]
