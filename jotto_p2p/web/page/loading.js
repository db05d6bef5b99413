// What happens when the page can't start. Any browser can run this file.

// Safari gained both of these in 15.4, and Chrome the later of them in 98.
if (!("HTMLDialogElement" in window && "structuredClone" in window)) {
  document.documentElement.className = "too-old";
}

// If the network drops while a script or a style sheet is on its way, nothing else would try again.
addEventListener(
  "error",
  function (event) {
    if (event.target instanceof HTMLScriptElement || event.target instanceof HTMLLinkElement) {
      setTimeout(location.reload.bind(location), 1000);
    }
  },
  true,
);
