"""Hearts Scorekeeper.

The only public Python name is `scorekeeper.app.create_app`. Every other module is internal.
"""
