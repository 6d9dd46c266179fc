// A field's label. `field.labels` would do, but WebKit can crash when it later frees that list.

export const labelOf = (field) => field.form.querySelector(`label[for="${field.id}"]`);
