"""What runs beside the visitor's code. Nothing that it sends is trusted."""
