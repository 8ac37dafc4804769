"""What it takes to start Chromium inside the sandbox: finding it, its flags and fonts, and its debugging pipe."""
