"""What the texture unit knows: the descriptors of images and samplers, the formats of texels, and filtering."""
