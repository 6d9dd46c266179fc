// Starts Swagger UI from a file, since the content security policy allows no inline script.

const domNode = document.getElementById("api");
SwaggerUIBundle({ domNode, url: domNode.dataset.schema, syntaxHighlight: false, validatorUrl: null });
