"""Starting and configuring Voilà, and the page template."""
