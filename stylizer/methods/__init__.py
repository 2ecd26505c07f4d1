"""FewGuide and StyleFusion: how each conditions the model, and the decoding that they share."""
