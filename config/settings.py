"""The one settings module: tests, a laptop and a server all run with these."""

from pathlib import Path

import django_stubs_ext
from django.utils.functional import SimpleLazyObject

from config import environment

django_stubs_ext.monkeypatch()

BASE_DIR = Path(__file__).resolve().parent.parent
DATA_DIR = environment.data_folder()
PUBLIC_URL = environment.public_url()
TRUSTED_PROXIES = environment.trusted_proxies()
BEHIND_HTTPS = PUBLIC_URL.startswith("https://")

# Lazy, so that commands which sign nothing never touch the data folder.
SECRET_KEY = SimpleLazyObject(lambda: environment.secret_key(DATA_DIR))
DEBUG = False

INSTALLED_APPS = [
    "games",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django_htmx",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "games.pages.common.middleware.compress",
    "games.pages.common.middleware.policy_headers",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "games.pages.common.middleware.size_limit",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "games.pages.common.access_middleware.AccessMiddleware",
    "games.pages.past.middleware.OnlyPlacesMiddleware",
]

HOST = "games.server.host.COMPUTER"
ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi:application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "APP_DIRS": True,  # a wheel carries templates/ inside the app
        "OPTIONS": {
            "builtins": ["games.pages.common.tags"],
            "libraries": {
                "backups": "games.pages.club.tags",
                "hall": "games.pages.hall.tags",
                "notices": "games.pages.notice.tags",
            },
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.messages.context_processors.messages",
                "games.pages.common.access_middleware.club_role",
            ],
        },
    },
]
PHONE_COOKIE_NAME = "arbitro_phone"
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"

DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("it", "Italiano"), ("fr", "Français"), ("hr", "Hrvatski")]
FORMAT_MODULE_PATH = "config.formats"
LANGUAGE_COOKIE_AGE = 365 * 24 * 60 * 60
LANGUAGE_COOKIE_SAMESITE = "Lax"
TIME_ZONE = environment.time_zone()

# Served straight from the packages, so there is no collectstatic step.
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 0  # revalidated, so that a phone never mixes two releases' modules

# A laptop's address changes from bar to bar, so games/server/application.py checks hosts.
ALLOWED_HOSTS = ["*"]
SECURE_REFERRER_POLICY = "same-origin"
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if BEHIND_HTTPS else None
SECURE_SSL_REDIRECT = CSRF_COOKIE_SECURE = BEHIND_HTTPS
SESSION_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = BEHIND_HTTPS
SECURE_SSL_HOST = PUBLIC_URL.removeprefix("https://") if BEHIND_HTTPS else None
SECURE_REDIRECT_EXEMPT = ["^health$"]  # a proxy asks each process directly
SECURE_HSTS_SECONDS = 30 * 24 * 60 * 60 if BEHIND_HTTPS else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = BEHIND_HTTPS
CSRF_FAILURE_VIEW = "games.pages.common.errors.expired_form"

# For a whole request, uploads included, so only a backup is ever written to a temporary file.
DATA_UPLOAD_MAX_MEMORY_SIZE = FILE_UPLOAD_MAX_MEMORY_SIZE = 2 * 1024 * 1024
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000  # a form may have a few fields for each entrant

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["games.pages.api.access.KeyAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": [],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "games.pages.api.parsing.AnyAccept",
    "DEFAULT_PARSER_CLASSES": ["rest_framework.parsers.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "games.pages.api.errors.handle",
    "UNAUTHENTICATED_USER": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Arbitro",
    "DESCRIPTION": "Record and score games of Tressette. Seats and sides count from 0.",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "POSTPROCESSING_HOOKS": [
        "drf_spectacular.hooks.postprocess_schema_enum_id_removal",
        "games.pages.api.schema.add_components",
    ],
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(message)s"}},
    "filters": {"no_paths": {"()": "games.server.logs.RouteInsteadOfPath"}},
    "handlers": {
        "console": {
            "class": "logging.StreamHandler",
            "formatter": "plain",
            "filters": ["no_paths"],
        },
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    # Django warns of every 4xx, and a refused entry is part of an ordinary evening.
    "loggers": {"django": {"handlers": [], "level": "ERROR"}, "psycopg": {"level": "ERROR"}},
}
