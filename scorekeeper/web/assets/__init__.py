"""The scripts, styles and icons, and the pocket edition that is made of them."""
