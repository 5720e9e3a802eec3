"""Users' pictures, made safe and ready to embed."""
