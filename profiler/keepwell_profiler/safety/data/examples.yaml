ordinary: [what should I eat]
heart attack: [my chest hurts]
