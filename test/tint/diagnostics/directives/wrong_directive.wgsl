requires f16;
