// {even chance, spread} for each knot. Written by `vancura-train wdl`.
{329, 72},
{176, 48},
{167, 74},
{117, 77},
