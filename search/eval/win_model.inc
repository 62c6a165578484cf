// {even chance, spread} for each knot. Written by `vancura-train wdl`.
{392, 77},
{152, 64},
{109, 80},
{72, 76},
