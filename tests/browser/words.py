COMPOUND = "Cotiza Focus pro 3h. Y otra cosa, ¿qué pasa si no llego a la reserva?"
PHONE = {"viewport": {"width": 390, "height": 844}}


def seqs(chat):
    return chat.steps().evaluate_all("steps => steps.map(step => Number(step.dataset.seq))")
