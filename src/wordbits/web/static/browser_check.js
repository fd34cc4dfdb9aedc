// Runs before the page, in a language old enough for any browser. One that lacks what the page
// needs gets a message, and never a blank screen.

(function () {
  var isRecent =
    "toSpliced" in Array.prototype &&
    "HTMLDialogElement" in window &&
    CSS.supports("container-type: size");
  if (isRecent) return;
  var page = document.getElementById("page");
  page.parentNode.removeChild(page);
  document.getElementById("too-old").removeAttribute("hidden");
})();
