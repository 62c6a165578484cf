// {even chance, spread} for each knot. Written by `vancura-train wdl`.
{353, 58},
{166, 64},
{153, 91},
{113, 96},
