"""Django's admin, with its own list of users, on loopback in a process of its own."""

import json
import secrets
import subprocess
import sys
import tempfile
from pathlib import Path

USERNAME = "admin"
urlpatterns = []


class DjangoAdmin:
    """A context manager.

    Attributes:
        url: The admin's front page.
        database: The path of its SQLite file.
        password: That of USERNAME.
        users: [username, email] of each, from the database, in the order of the admin's list.
    """

    def __init__(self, users=250):
        self.password = secrets.token_urlsafe()
        self._folder = tempfile.TemporaryDirectory()
        self.database = Path(self._folder.name, "db")
        command = [sys.executable, "-P", __file__, self._folder.name, str(users)]
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        print(self.password, file=self._process.stdin, flush=True)
        port, self.users = json.loads(self._process.stdout.readline())
        self.url = f"http://127.0.0.1:{port}/admin/"

    def log_in(self, page):
        page.open(self.url)
        page.fill("#id_username", USERNAME)
        page.fill("#id_password", self.password)
        page.click("[type=submit]")

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        with self._process:
            self._process.kill()
        self._folder.cleanup()


def _configure(folder):
    import django
    from django.conf import settings

    contrib = "django.contrib"
    apps = ("admin", "auth", "contenttypes", "messages", "sessions", "staticfiles")
    processors = [
        "django.template.context_processors.request",
        f"{contrib}.auth.context_processors.auth",
        f"{contrib}.messages.context_processors.messages",
    ]
    settings.configure(
        SECRET_KEY=secrets.token_hex(),
        ALLOWED_HOSTS=["127.0.0.1", "localhost"],
        ROOT_URLCONF=__name__,
        STATIC_URL="/static/",
        DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": folder / "db"}},
        INSTALLED_APPS=[f"{contrib}.{app}" for app in apps],
        MIDDLEWARE=[
            f"{contrib}.sessions.middleware.SessionMiddleware",
            "django.middleware.csrf.CsrfViewMiddleware",
            f"{contrib}.auth.middleware.AuthenticationMiddleware",
            f"{contrib}.messages.middleware.MessageMiddleware",
        ],
        TEMPLATES=[
            {
                "BACKEND": "django.template.backends.django.DjangoTemplates",
                "APP_DIRS": True,
                "OPTIONS": {"context_processors": processors},
            }
        ],
        PASSWORD_HASHERS=[f"{contrib}.auth.hashers.MD5PasswordHasher"],  # quick, for a test
        LOGGING_CONFIG=None,
    )
    django.setup()


def _serve(folder, count):
    """Until standard input closes, as it does when the test's process ends."""
    import threading

    _configure(folder)
    from django.contrib import admin
    from django.contrib.auth.models import User
    from django.contrib.staticfiles.handlers import StaticFilesHandler
    from django.core.management import call_command
    from django.core.servers.basehttp import ThreadedWSGIServer, WSGIRequestHandler
    from django.core.wsgi import get_wsgi_application
    from django.urls import path

    urlpatterns.append(path("admin/", admin.site.urls))
    call_command("migrate", verbosity=0)
    User.objects.create_superuser(USERNAME, "admin@example.com", input())
    User.objects.bulk_create(
        User(username=f"user{n:04}", email=f"user{n}@example.com") for n in range(count - 1)
    )
    server = ThreadedWSGIServer(("127.0.0.1", 0), WSGIRequestHandler)
    server.set_app(StaticFilesHandler(get_wsgi_application()))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    users = list(User.objects.order_by("username").values_list("username", "email"))
    print(json.dumps([server.server_port, users]), flush=True)
    sys.stdin.read()


if __name__ == "__main__":
    _serve(Path(sys.argv[1]), int(sys.argv[2]))
