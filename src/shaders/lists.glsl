// The buffers that the culling passes share.
