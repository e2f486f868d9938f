"""The application: window, main loop, screens, menus, settings and replay."""
