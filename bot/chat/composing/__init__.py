"""Making a page into a screen when its turn to be sent has come: what it shows is then up to date."""
