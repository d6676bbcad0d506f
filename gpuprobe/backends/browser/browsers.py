"""Finding an installed browser, and starting it with WebGPU and a profile that is thrown away."""

import json
import os
import shutil
import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from html import escape
from pathlib import Path
from tempfile import gettempdir, mkdtemp

from gpuprobe.backends.browser.guarded import Guarded
from gpuprobe.errors import InputError, unknown

_MAC = "{0}.app/Contents/MacOS/{0}".format
_PROGRAMS = {
    "chrome": (
        "google-chrome",
        "google-chrome-stable",
        _MAC("Google Chrome"),
        "Google/Chrome/Application/chrome.exe",
    ),
    "chromium": (
        "chromium",
        "chromium-browser",
        _MAC("Chromium"),
        "Chromium/Application/chrome.exe",
    ),
    "edge": ("microsoft-edge", _MAC("Microsoft Edge"), "Microsoft/Edge/Application/msedge.exe"),
    "firefox": (
        "firefox",
        "firefox-esr",
        "Firefox.app/Contents/MacOS/firefox",
        "Mozilla Firefox/firefox.exe",
    ),
}
"""On PATH or, with a folder, among the applications of macOS or Windows."""
_QUIET = [
    "--no-first-run",
    "--no-default-browser-check",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-extensions",
    "--disable-quic",
    "--disable-breakpad",
    "--password-store=basic",
    "--use-mock-keychain",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]
_LONGEST_SCRATCH = 40
"""Chromium keeps a socket under it, and aborts if its path has more than 107 bytes."""
_FIREFOX_PREFERENCES = {
    "dom.webgpu.enabled": True,
    "gfx.webgpu.ignore-blocklist": True,
    "privacy.reduceTimerPrecision": False,
    # The rest keep it from opening other pages, and from calling home.
    "browser.aboutwelcome.enabled": False,
    "browser.newtabpage.enabled": False,
    "browser.preonboarding.enabled": False,
    "browser.shell.checkDefaultBrowser": False,
    "browser.startup.homepage_override.mstone": "ignore",
    "datareporting.policy.dataSubmissionEnabled": False,
    "network.proxy.type": 0,
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}


@dataclass(frozen=True)
class Browser:
    name: str
    """chrome, chromium, edge or firefox. One that is given by its path counts as the nearest."""
    path: Path


def installed_browsers() -> Iterator[Browser]:
    """The preferred first."""
    roots = [os.environ.get(name) for name in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")]
    roots += ["/Applications", str(Path.home() / "Applications")]
    for name, programs in _PROGRAMS.items():
        places = [each for each in programs if "/" not in each]
        places += [f"{root}/{each}" for root in roots if root for each in programs if "/" in each]
        if path := next(filter(None, map(shutil.which, places)), None):
            yield Browser(name, Path(path))


def find_browser(wanted: str | None = None) -> Browser:
    """By its name or its path; without a wish, the preferred one."""
    if wanted and wanted.lower() not in _PROGRAMS:
        if not (path := shutil.which(Path(wanted).expanduser())):
            raise InputError(f"{unknown('browser', wanted, _PROGRAMS)}, nor a program's path")
        names = (each for each in _PROGRAMS if each in Path(path).name.lower())
        return Browser(next(names, "chromium"), Path(path).absolute())
    for browser in installed_browsers():
        if not wanted or browser.name == wanted.lower():
            return browser
    raise InputError(
        f"found no {wanted or 'Chrome, Chromium, Edge or Firefox'}: install it, or give its path "
        "as in --device browser:PATH. --device dawn and --device wgpu need no browser"
    )


def webgpu_flags() -> list[str]:
    """Have Chrome, Chromium or Edge use the real GPU, name it, and give exact timestamps."""
    flags = ["--enable-unsafe-webgpu", "--enable-webgpu-developer-features"]
    if sys.platform != "linux":
        return [*flags, "--enable-gpu"]
    # Without a GPU, the flags for one leave it with no adapter at all, or hang it.
    has_gpu = any(Path("/dev").glob("dri/renderD*")) or Path("/dev/nvidiactl").exists()
    vulkan = ["--use-angle=vulkan", "--enable-features=Vulkan", "--disable-vulkan-surface"]
    return [*flags, *vulkan] if has_gpu else flags


def start_browser(browser: Browser, address: str, env: Mapping[str, str]) -> Guarded:
    """Opens an address on loopback, with no window."""
    folder = Path(mkdtemp(prefix="gpuprobe-", dir=_scratch_for(browser)))
    # The address may hold a secret, and other users can read a command line.
    start = folder / "start.html"
    start.write_text(f'<meta http-equiv="refresh" content="0;url={escape(address)}">')
    if browser.name == "firefox":
        pairs = (", ".join(map(json.dumps, each)) for each in _FIREFOX_PREFERENCES.items())
        (folder / "user.js").write_text("".join(f"user_pref({each});\n" for each in pairs))
        options = ["--profile", str(folder), "--new-instance", "--wait-for-browser"]
    else:
        options = [f"--user-data-dir={folder}", *_QUIET, *webgpu_flags()]
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            options.append("--no-sandbox")  # It does not start as root otherwise.
    crashes = {"MOZ_CRASHREPORTER_DISABLE": "1", "BREAKPAD_DUMP_LOCATION": str(folder)}
    return Guarded(
        [browser.path, *options, "--headless", start.as_uri()], folder, {**crashes, **env}
    )


def _scratch_for(browser: Browser) -> Path | None:
    """Where the usual temporary folder will not do."""
    if (snap := Path.home() / "snap" / browser.name / "common").is_dir():
        return snap  # A snap has a /tmp of its own.
    is_long = sys.platform == "linux" and len(os.fsencode(gettempdir())) > _LONGEST_SCRATCH
    return Path("/tmp") if is_long else None
