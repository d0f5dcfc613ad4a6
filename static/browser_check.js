// Runs before anything else, in any browser, so it keeps to the oldest JavaScript.
// Only from iOS 15.4 and Chrome 100 up does a page get its scripts. The rest keep the plain forms.
(function () {
  var page = document.documentElement;
  var answers = page.getAttribute("data-answers");
  var seconds = Number(page.getAttribute("data-reloads"));
  var aborting = window.AbortSignal ? window.AbortSignal.prototype.throwIfAborted : undefined;
  var needed = [Array.prototype.at, Object.hasOwn, window.structuredClone, window.SubmitEvent, aborting];
  var modern = needed.every(Boolean);

  if (modern) page.className = "modern";
  else if (seconds) setTimeout(location.reload.bind(location), seconds * 1000);
  // Back and reload would otherwise offer to send the form again.
  if (answers) history.replaceState(null, "", answers);
})();
