"""Chromium's flags. They replace Playwright's, so that its version does not change how pages behave."""

DISABLED_FEATURES = (
    # Services that call home or offer help
    "AutofillServerCommunication",
    "DialMediaRouteProvider",
    "GlobalMediaControls",
    "MediaRouter",
    "OptimizationHints",
    "Translate",
    # Navigation that Playwright cannot follow, or that depends on timing
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "BackForwardCache",
    "HttpsUpgrades",
    "PaintHolding",
    "RenderDocument",
    # Every host is our own loopback server
    "LocalNetworkAccessChecks",
    # Processes that no page needs
    "AudioServiceOutOfProcess",
    "IsolateSandboxedIframes",
    "SpareRendererForSitePerProcess",
)
ENABLED_FEATURES = ("CDPScreenshotNewSurface", "NetworkServiceInProcess2")

FLAGS = (
    "--headless",
    "--no-startup-window",
    # Chromium's own sandbox cannot nest inside ours.
    "--no-sandbox",
    f"--disable-features={','.join(DISABLED_FEATURES)}",
    f"--enable-features={','.join(ENABLED_FEATURES)}",
    # Nothing in the background
    "--disable-background-networking",
    "--disable-breakpad",
    "--disable-component-extensions-with-background-pages",
    "--disable-component-update",
    "--disable-default-apps",
    "--disable-extensions",
    "--disable-field-trial-config",
    "--disable-quic",
    "--disable-sync",
    "--no-default-browser-check",
    "--no-first-run",
    "--no-proxy-server",
    "--password-store=basic",
    "--use-mock-keychain",
    # A page runs the same whether or not it is in front, and however fast we drive it
    "--allow-pre-commit-input",
    "--disable-background-timer-throttling",
    "--disable-backgrounding-occluded-windows",
    "--disable-hang-monitor",
    "--disable-ipc-flooding-protection",
    "--disable-popup-blocking",
    "--disable-prompt-on-repost",
    "--disable-renderer-backgrounding",
    # As an ordinary desktop with a mouse
    "--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4",
    "--disable-blink-features=AutomationControlled",
    "--lang=en-US",
    "--mute-audio",
    # The same pixels on every run
    "--disable-checker-imaging",
    "--disable-lcd-text",
    "--disable-partial-raster",
    "--disable-smooth-scrolling",
    "--font-render-hinting=none",
    "--force-color-profile=srgb",
    "--hide-scrollbars",
    # Drawing in software, in few processes. SwiftShader works only for pages that ask for WebGL.
    "--disable-gpu",
    "--enable-unsafe-swiftshader",
    "--in-process-gpu",
    "--disable-site-isolation-trials",
    "--num-raster-threads=1",
)
