// {even chance, spread} for each knot. Written by `vancura-train wdl`.
{358, 97},
{128, 84},
{105, 116},
{74, 108},
