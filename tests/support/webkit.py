"""One person in WebKit, through its WebDriver. Each step waits until it can be done."""

from contextlib import suppress

from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.webkitgtk.service import Service

from tests.support.processes import eventually, program
from tests.support.stored import token_of

_TIMEOUT_SECONDS = 60
_WATCH = """
if (window.faults) return;
window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
"""
_NO_POLLS = """
window.XMLHttpRequest = class extends XMLHttpRequest {
  open(method, url) { super.open((this.method = method), url); }
  send(body) { if (this.method !== "GET") super.send(body); }
};
"""
# The first that a finger would reach: not in a closed sheet, nor guarded.
_REACHABLE = """
return Array.from(document.querySelectorAll(arguments[0])).find((node) => {
  if (!node.checkVisibility()) return false;
  const isHit = () => {
    const box = node.getBoundingClientRect();
    return node.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
  };
  if (!isHit()) node.scrollIntoView({ block: "center" });
  return isHit() && !document.getAnimations().some((it) =>
    it.playState === "running" && it.effect.getTiming().iterations === 1);
});
"""


class WebKitPhone:
    def __init__(self, site, name, env):
        self.site, self.name, self._faults = site, name, []
        options = webdriver.WebKitGTKOptions()
        self.driver = webdriver.WebKitGTK(options, Service(program("WebKitWebDriver"), env=env))
        self.driver.set_window_size(390, 800)

    def close(self):
        self.driver.quit()

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def faults(self):
        return self._faults + self.run("return window.faults || []")

    def open(self, path):
        self._faults = self.faults()
        self.driver.get(self.site + path)
        self.run(_WATCH)
        return self

    def sit_in(self, code):
        """Takes the seat that was planted under this name."""
        self.open("/healthz").driver.add_cookie({"name": "device", "value": token_of(self.name)})
        return self.open(f"/r/{code}?lang=en")

    def stop_polling(self):
        """From its stream's next tick, only a stream brings news."""
        self.run("document.addEventListener('impostor:tick', () => (window.ticked = true))")
        self._until(lambda: self.run("return window.ticked"))
        self.run(_NO_POLLS)

    def _until(self, attempt):
        def tried():
            with suppress(WebDriverException):  # the page changed under it
                return attempt()

        return eventually(tried, _TIMEOUT_SECONDS)

    def has(self, selector):
        return self.run("return !!document.querySelector(arguments[0])", selector)

    def sees(self, selector):
        self._until(lambda: self.has(selector))
        self.run(_WATCH)

    def sees_no(self, selector):
        self._until(lambda: self.has("#room") and not self.has(selector))

    def sees_phase(self, phase):
        self.sees(f'#room[data-phase="{phase}"]')

    def reads(self, selector):
        """Only what is on show."""
        return self._until(lambda: self.driver.find_element("css selector", selector).text)

    def tap(self, selector):
        def tapped():
            if control := self.run(_REACHABLE, selector):
                control.click()
            return control

        return self._until(tapped)

    def press(self, action):
        self.tap(f'form[action$="/{action}"] button:not([type=button]):not([aria-disabled])')

    def type(self, selector, text):
        self.tap(selector).send_keys(text)
