"""What the static site says without asking its referee, who may not have started."""

from calcio_zona.model.events import Sentence

NOTICES = {
    "old": Sentence("This browser is too old for the referee, which needs iOS 16.4, Chrome 112 or later. Update it, or use another phone.",
                    "Questo browser è troppo vecchio per l'arbitro: serve almeno iOS 16.4 o Chrome 112. Aggiornalo, oppure usa un altro telefono."),
    "try": Sentence("Download it and try anyway", "Scarica e prova lo stesso"),
    "fetching": Sentence("Downloading the referee. After this it works with no network.",
                         "Scarico l'arbitro. Poi funzionerà anche senza rete."),
    "starting": Sentence("Starting the referee...", "Avvio l'arbitro..."),
    "slow": Sentence("This is taking long. If nothing happens, reload the page: the files that have arrived are kept.",
                     "Ci vuole più del solito. Se non succede nulla, ricarica la pagina: i file già scaricati restano."),
    "network": Sentence("The referee could not start, because the download broke off. Check the network and reload the page.",
                        "L'arbitro non è partito perché il download si è interrotto. Controlla la rete e ricarica la pagina."),
    "host": Sentence("The referee could not start, because the site lacks a file or sends it with the wrong type. Reload the page, and if that does not help, tell whoever published it.",
                     "L'arbitro non è partito perché al sito manca un file, o lo invia con il tipo sbagliato. Ricarica la pagina e, se non basta, avvisa chi l'ha pubblicato."),
    "failed": Sentence("The referee could not start. Check the network and reload the page. If that does not help, update the browser.",
                       "L'arbitro non è partito. Controlla la rete e ricarica la pagina. Se non basta, aggiorna il browser."),
    "stopped": Sentence("The referee has stopped. Reload the page: all that was shown is stored.",
                        "L'arbitro si è fermato. Ricarica la pagina: tutto quello che hai visto è salvato."),
    "reload": Sentence("Check the network, then tap here to reload",
                       "Controlla la rete, poi tocca qui per ricaricare"),
    "unshared": Sentence("The file has not been saved yet. Try again.",
                         "Il file non è ancora stato salvato. Riprova."),
}
