"""The browser that WebKitWebDriver starts for `webkit.py`: one bare window. It runs on the system's Python.

WebKit's own MiniBrowser has a toolbar wider than a phone, and keeps nothing under automation.
"""

import json
import sys
from pathlib import Path

import gi

gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import Gtk, WebKit2  # noqa: E402

REPORT_ERRORS = """{
  const report = (text) => webkit.messageHandlers.errors.postMessage(`${location.pathname}: ${text}`);
  addEventListener("error", (event) => report(event.message));
  addEventListener("unhandledrejection", (event) => report(event.reason));
  addEventListener("securitypolicyviolation", (event) => report(`breach of ${event.violatedDirective}`));
}"""


def lasting_context(profile, proxy):
    storage = WebKit2.WebsiteDataManager(
        base_data_directory=str(profile / "data"), base_cache_directory=str(profile / "cache")
    )
    storage.get_cookie_manager().set_persistent_storage(
        str(profile / "cookies.db"), WebKit2.CookiePersistentStorage.SQLITE
    )
    storage.set_network_proxy_settings(
        WebKit2.NetworkProxyMode.CUSTOM, WebKit2.NetworkProxySettings(proxy, ["localhost", "127.0.0.1"])
    )
    return WebKit2.WebContext(website_data_manager=storage)


def error_reporter(log):
    def write(_, message):
        with log.open("a", encoding="utf-8") as file:
            print(json.dumps(message.get_js_value().to_string()), file=file)

    scripts = WebKit2.UserContentManager()
    scripts.connect("script-message-received::errors", write)
    scripts.register_script_message_handler("errors")
    frames, start = WebKit2.UserContentInjectedFrames.TOP_FRAME, WebKit2.UserScriptInjectionTime.START
    scripts.add_script(WebKit2.UserScript(REPORT_ERRORS, frames, start))
    return scripts


def main(profile, proxy, width, height):
    context = lasting_context(Path(profile), proxy)
    view = WebKit2.WebView(
        web_context=context,
        user_content_manager=error_reporter(Path(profile) / "errors.jsonl"),
        is_controlled_by_automation=True,
    )
    view.get_settings().set_enable_smooth_scrolling(False)
    view.connect("close", Gtk.main_quit)

    def introduce(_, session):
        about = WebKit2.ApplicationInfo()
        about.set_name("Phone")
        session.set_application_info(about)
        session.connect("create-web-view", lambda _: view)

    context.connect("automation-started", introduce)
    context.set_automation_allowed(True)
    window = Gtk.Window(default_width=int(width), default_height=int(height), decorated=False)
    window.add(view)
    window.show_all()
    view.grab_focus()
    view.load_uri("about:blank")
    Gtk.main()


if __name__ == "__main__":
    main(*sys.argv[1:])
