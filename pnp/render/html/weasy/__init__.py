"""All that pnp knows of WeasyPrint, its private parts included. Nothing else imports it."""
