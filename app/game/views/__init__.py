"""What a viewer may know of a room. Views are built up from that; nothing is ever deleted.

`shared` is made once for everyone. `personal` is one device's share.
"""
