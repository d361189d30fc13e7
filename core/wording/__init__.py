"""Every sentence that Kept says."""
