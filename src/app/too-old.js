// The build copies this into each page, where it runs before all else. Any browser must be able to read it, so it is ES5.
(function () {
  // These came with Chromium 108, Safari 16.4 and Firefox 121.
  if (window.CSS && CSS.supports("height", "1dvh") && window.OffscreenCanvas && CSS.supports("selector(:has(a))"))
    return;
  // Whatever follows `plaintext` is read as text, so none of the other scripts runs.
  document.write(
    '<body style="padding: 10vh 10vw; background: #0d1f2b; color: #f4efe2; font: 1.4em/1.4 sans-serif">' +
      "<h1>This browser is too old for Weathergage</h1>" +
      "<p>It needs Chrome or Edge 108, Safari or iOS 16.4, Firefox 128, or anything later.</p>" +
      "<p>Update this browser, or use another device. A TV that cannot be updated can show a computer's screen through a cable.</p>" +
      '<plaintext style="display: none">',
  );
})();
