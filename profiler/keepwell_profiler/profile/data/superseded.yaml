# An early stage becomes past once the person has what it leads to.
prediabetes: diabetes
osteopenia: osteoporosis
mild cognitive impairment: dementia
