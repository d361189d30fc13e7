"""Front ends: they translate, and decide nothing."""
