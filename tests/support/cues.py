"""Notes each sound and vibration that a page makes."""

LISTEN = """
window.felt = [];
navigator.vibrate = (pattern) => felt.push(["buzz", ...pattern]);
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) {
  felt.push(["tone", this.frequency.value]);
  start.call(this, at);
};"""


def felt(tab):
    return tab.page.evaluate("felt.splice(0)")
