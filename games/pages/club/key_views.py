"""The ways in and out: a link's key, and the organiser's password."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from games.pages.club import account
from games.pages.club.forms import AccountForm, SignInForm
from games.pages.common import stale_fields, stale_forms
from games.pages.common.guards import organiser_only
from games.store.access import club, links


@require_http_methods(["GET", "POST"])
def exchange(request: HttpRequest) -> HttpResponse:
    destination = _destination(request, default=reverse("table:home"))
    if request.method == "GET":
        return render(request, "club/accept.html", {"next": destination})
    secret = request.POST.get("key", "")
    if "unasked" in request.POST and links.would_spend(request, secret):
        # A scanner's or a chat's own window forgets its cookies, so the person decides.
        asking = reverse("club:exchange", query={"next": destination})
        return redirect(links.with_key(asking, secret))
    if not links.exchange(request, secret):
        return render(request, "club/dead_link.html", status=403)
    return redirect(destination)


@require_http_methods(["GET", "POST"])
def sign_in(request: HttpRequest) -> HttpResponse:
    destination = _destination(request, default=reverse("club:home"))
    form = SignInForm(request.POST or None)
    if form.is_valid():
        if account.sign_in(request, form.cleaned_data["password"]):
            return redirect(destination)
        form.add_error("password", _("That is not the organiser's password."))
    context = {"form": form, "next": destination, "club": club.current()}
    return render(request, "club/sign_in.html", context, status=422 if form.errors else 200)


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    account.sign_out(request)
    messages.success(request, _("You have signed out."))
    return redirect("club:sign_in")


@require_http_methods(["GET", "POST"])
@organiser_only
def edit_account(request: HttpRequest) -> HttpResponse:
    row = club.current()
    form = AccountForm(request.POST or None, initial={"name": row.name})
    if form.is_valid():
        try:
            account.save(request, form.cleaned_data["name"], form.cleaned_data["password"])
        except stale_forms.ChangedError as changed:
            stale_fields.catch_up(request, [form["name"]])
            form.add_error(None, changed)
        else:
            messages.success(request, _("The password is saved."))
            return redirect("club:home")
    context = {"form": form, "club": row, "etag": stale_forms.etag(account.facts(row))}
    return render(request, "club/account.html", context, status=422 if form.errors else 200)


def _destination(request: HttpRequest, default: str) -> str:
    path = request.POST.get("next") or request.GET.get("next", "")
    is_ours = path.startswith("/") and url_has_allowed_host_and_scheme(path, allowed_hosts=None)
    return path if is_ours and path.isprintable() else default
